// Runs Lua in MoonSharp for the fake TTS. tts_bridge/sim/fake_tts/moonsharp.py compiles and starts this
// program, and describes the messages that the two exchange over the standard streams.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using MoonSharp.Interpreter;

static class Program
{
    static void Main(string[] arguments)
    {
        // The argument is the folder of the DLL and of those that it needs.
        AppDomain.CurrentDomain.AssemblyResolve += (sender, wanted) =>
        {
            string path = Path.Combine(arguments[0], wanted.Name.Split(',')[0] + ".dll");
            return File.Exists(path) ? System.Reflection.Assembly.LoadFrom(path) : null;
        };
        // MoonSharp writes 1.5 as "1,5" in places for a German player.
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        Run();
    }

    // Apart from Main, so that the DLL is not looked for before we can say where it is.
    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Run()
    {
        try { LuaState.Serve(); } catch (EndOfStreamException) { }
    }
}

class LuaState
{
    static readonly BinaryReader input = new BinaryReader(new BufferedStream(Console.OpenStandardInput()));
    static readonly BinaryWriter output = new BinaryWriter(new BufferedStream(Console.OpenStandardOutput()));
    static readonly Dictionary<int, LuaState> states = new Dictionary<int, LuaState>();

    readonly Script script = new Script(CoreModules.Preset_SoftSandbox | CoreModules.LoadMethods);
    readonly List<DynValue> functions = new List<DynValue>();

    LuaState()
    {
        script.Globals["python"] = DynValue.NewCallback((context, arguments) =>
        {
            Send('C', arguments.GetArray());
            return DynValue.NewTuple(Serve());
        });
        script.Globals["allocated_bytes"] = DynValue.NewCallback(
            (context, arguments) => DynValue.NewNumber(GC.GetAllocatedBytesForCurrentThread()));
        functions.Add(script.DoString("return function(source, name) return assert(load(source, name))() end"));
    }

    // Obeys Python until it answers our own latest call.
    public static DynValue[] Serve()
    {
        while (true)
        {
            char kind = (char)input.ReadByte();
            int number = input.ReadInt32();
            if (!states.ContainsKey(number)) states[number] = new LuaState();
            LuaState state = states[number];
            var values = new DynValue[input.ReadInt32()];
            for (int index = 0; index < values.Length; index++) values[index] = state.Read();
            if (kind == 'R') return values;
            if (kind == 'C') state.Call(values); else states.Remove(number);
        }
    }

    void Call(DynValue[] values)
    {
        try
        {
            Send('R', script.Call(functions[(int)values[0].Number], values.Skip(1).ToArray()).ToScalar());
        }
        catch (Exception error)
        {
            var ofLua = error as InterpreterException;
            Send('E', DynValue.NewString(ofLua == null ? error.ToString() : ofLua.DecoratedMessage ?? error.Message));
        }
    }

    void Send(char kind, params DynValue[] values)
    {
        output.Write((byte)kind);
        output.Write(values.Length);
        foreach (DynValue value in values) Write(value);
        output.Flush();
    }

    DynValue Read()
    {
        switch ((char)input.ReadByte())
        {
            case 'b': return DynValue.NewBoolean(input.ReadInt32() != 0);
            case 'd': return DynValue.NewNumber(input.ReadDouble());
            case 's': return DynValue.NewString(Encoding.Unicode.GetString(input.ReadBytes(input.ReadInt32())));
            case 'h': return script.Globals.Get("handles").Table.Get(input.ReadInt32());
            case 't':
                var table = new Table(script);
                for (int left = input.ReadInt32(); left > 0; left--) table.Set(Read(), Read());
                return DynValue.NewTable(table);
            default: return DynValue.Nil;
        }
    }

    void Write(DynValue value)
    {
        switch (value.Type)
        {
            case DataType.Boolean: Write('b', value.Boolean ? 1 : 0); break;
            case DataType.Number: output.Write((byte)'d'); output.Write(value.Number); break;
            case DataType.String:
                Write('s', 2 * value.String.Length);
                output.Write(Encoding.Unicode.GetBytes(value.String));
                break;
            case DataType.Function: Write('f', functions.Count); functions.Add(value); break;
            case DataType.Table: Write(value.Table); break;
            default: output.Write((byte)'n'); break;
        }
    }

    // `Pairs` has the entries that are nil too, and TTS sees them.
    void Write(Table table)
    {
        if (table.MetaTable != null)
        {
            Write('h', (int)table.MetaTable.Get("handle").Number);
            return;
        }
        Write('t', table.Pairs.Count());
        foreach (TablePair pair in table.Pairs) { Write(pair.Key); Write(pair.Value); }
    }

    static void Write(char tag, int number)
    {
        output.Write((byte)tag);
        output.Write(number);
    }
}

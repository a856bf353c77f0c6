#include "compile/compile.hpp"

#include "compile/compiler.hpp"

namespace gpss {
namespace {

/// Notes what the commands will say about names, since blocks are compiled before the commands run.
void previewDefinitions(Program& program, const std::vector<ast::Statement>& script) {
  for (const ast::Statement& statement : script) {
    previewDefinitions(program, statement.body);
    previewDefinitions(program, statement.otherwise);
    const ast::Command& command = statement.command;
    if (statement.kind != ast::Statement::Kind::Command || command.label.kind != ast::Expression::Kind::Name) continue;
    Name& name = program.name(command.label.text);
    name.isInteger |= command.kind == CommandKind::Integer;
    name.isText |= command.kind == CommandKind::Char;
    name.isEquated |= command.kind == CommandKind::Equ;
  }
}

const Procedure& finish(Compiler& compiler, const ast::Model& model, std::span<const ast::Block> manualBlocks) {
  for (const ast::Procedure& procedure : model.procedures) compiler.procedure(procedure);
  const Procedure& script = compiler.script(model.script, manualBlocks);
  compiler.numberNamesByKind();
  return script;
}

}  // namespace

Name& Program::name(std::string_view text) {
  auto found = names.lower_bound(text);
  if (found == names.end() || found->first != text) {
    found = names.emplace_hint(found, text, Name{});
    found->second.text = found->first;
  }
  return found->second;
}

const Procedure& compileModel(Program& program, const ast::Model& model) {
  program.source = &model;
  program.profile = &profile(model.dialect);
  program.parameterType = model.parameterType;
  program.blockCount = static_cast<int>(model.blocks.size());
  program.blocks = std::make_unique<Block[]>(model.blocks.size() + 1);
  previewDefinitions(program, model.script);

  Compiler compiler(program);
  for (int index = 0; index <= program.blockCount; ++index) {
    Block& block = program.blocks[index];
    block.role = Role::Block;
    block.number = index + 1;
    if (index == program.blockCount) break;
    const ast::Block& source = model.blocks[index];
    if (source.label.kind == ast::Expression::Kind::Name) {
      Name& label = program.name(source.label.text);
      label.value = block.number;
      label.isLabel = true;
    }
    compiler.block(source, block);
  }
  return finish(compiler, model, {});
}

const Procedure& compileCommands(Program& program, const ast::Model& commands) {
  previewDefinitions(program, commands.script);
  Compiler compiler(program);
  return finish(compiler, commands, commands.blocks);
}

Node& compileExpression(Program& program, const ast::Expression& expression) {
  Compiler compiler(program);
  Node& node = compiler.runnable(compiler.expression(expression));
  compiler.numberNamesByKind();
  return node;
}

}  // namespace gpss
